import { pageData } from "../dom.js";
import { coachFirstGames } from "../learning/first-game.js";
import { stepThroughOpening } from "../learning/opening.js";
import { drawLooseCards } from "../table/face.js";

drawLooseCards();
coachFirstGames(pageData("first-games"));
stepThroughOpening(pageData("opening-deal"));
