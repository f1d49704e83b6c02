// Every screen, as a person uses it in Chromium. The guards are tested in ../games/web.

import "./playing.js";
import "./learning.js";
import "./studying.js";
import "./club.js";
import "./friends.js";
import "./mishaps.js";
import "./serving.js";
