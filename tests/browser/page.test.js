// Every activity, as a person uses it in a browser. The guards are tested in ../games/web.

import "./playing.js";
import "./mishaps.js";
import "./learning.js";
import "./studying.js";
