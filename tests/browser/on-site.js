// The tests that are imported after this run against the site.

import { PHONE } from "./person.js";
import { Site } from "./site.js";
import { useHost } from "./visit.js";

useHost({ make: () => new Site(), devices: [PHONE] });
