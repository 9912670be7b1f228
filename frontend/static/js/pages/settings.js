import "../settings-form.js";
import { drawLooseCards } from "../table/face.js";

drawLooseCards();
