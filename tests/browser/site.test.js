// The page's tests again, against the site, and then what only the site does.

import "./on-site.js";
import "./playing.js";
import "./learning.js";
import "./studying.js";
import "./club.js";
import "./mishaps.js";
import "./arriving.js";
import "./keeping.js";
