import { find, pageData } from "../dom.js";
import { dealOf } from "../practice/deal.js";
import { Playing } from "../practice/playing.js";

new Playing(
  dealOf(pageData("page"), pageData("rules"), find("#menu-title").textContent ?? ""),
  true,
);
