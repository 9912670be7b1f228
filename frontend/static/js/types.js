/** Types that every module may name: having no export makes them global. No page loads this file. */

/**
 * @typedef {import("./engine/position.js").Position} Position
 * @typedef {import("./engine/position.js").Rules} Rules
 * @typedef {import("./table/board.js").Board} Board
 * @typedef {import("./table/table.js").Table} Table
 * @typedef {import("./live/connection.js").Connection} Connection
 * @typedef {import("./review/timeline.js").Track} Track
 * @typedef {import("./review/timeline.js").Stop} Stop
 *
 * @typedef {"playing" | "won" | "stuck" | "resigned" | "expired"} Status
 *
 * @typedef {object} Game
 * @property {string} id
 * @property {string} rules
 * @property {(string | null)[]} cards
 * @property {string[]} moves
 * @property {Status} status
 * @property {number} score
 * @property {string} started_at
 * @property {string | null} ends_at
 * @property {number | null} time_ms
 * @property {"solo" | "challenge" | "daily" | "archive" | "race"} kind
 * @property {boolean} winnable
 * @property {"easy" | "medium" | "hard" | null} difficulty
 * @property {string | null} daily
 * @property {string | null} challenge
 * @property {string | null} pace
 * @property {boolean} recording
 * @property {boolean} rated
 * @property {number} seats
 * @property {string} player
 *
 * @typedef {object} Racer
 * @property {number} seat
 * @property {string} name
 * @property {boolean} you
 * @property {boolean} ready
 * @property {boolean} connected
 * @property {string | null} away_since
 * @property {string | null} idle_since
 * @property {boolean} no_show
 * @property {{value: number, provisional: boolean} | null} rating
 * @property {number} cleared
 * @property {Status | null} status
 * @property {boolean} wants_rematch
 * @property {boolean} void
 * @property {boolean} gone
 * @property {number | null} time_ms
 *
 * @typedef {{seat: number, seconds: number}} HeadStart
 * @typedef {{rules: string, first_to: number | null, head_start: HeadStart | null}} Terms
 * @typedef {{seat: number, left: number[], stock: number, cards?: (string | null)[], moves?: string[]}} TableSeen
 * @typedef {{type: "tables", code: string, tables: TableSeen[]}} Tables
 *
 * @typedef {object} Race
 * @property {string} code
 * @property {string} url
 * @property {string} commitment
 * @property {string} rules
 * @property {"lobby" | "countdown" | "racing" | "finished" | "cancelled"} phase
 * @property {string | null} starts_at
 * @property {string | null} ends_at
 * @property {number | null} winner
 * @property {number} version
 * @property {string | null} rematch
 * @property {Racer[]} players
 * @property {number} seats
 * @property {number} to_clear
 * @property {boolean} rated
 * @property {number[]} series
 * @property {number | null} first_to
 * @property {number | null} match_winner
 * @property {HeadStart | null} head_start
 * @property {HeadStart | null} offered_head_start
 * @property {Terms | null} next_terms
 * @property {number} terms_version
 * @property {string | null} reason
 * @property {string | null} challenge
 *
 * @typedef {{type: "ack", seq: number, revealed: Record<string, string>, status: Status, score: number, time_ms?: number}} Ack
 * @typedef {{type: "rejected", seq: number | null, code: string, message: string}} Rejected
 * @typedef {{type: "state", game: Game | null, race: Race | null} | {type: "race", race: Race} | Tables | Ack | Rejected} Message
 */
