/** A new event is in its organiser's own time zone, unless they choose another. */

const zones = document.querySelector("[data-own-zone] [name=time_zone]");
const { timeZone } = new Intl.DateTimeFormat().resolvedOptions();

if (
  zones instanceof HTMLSelectElement &&
  [...zones.options].some(({ value }) => value === timeZone)
)
  zones.value = timeZone;

export {};
