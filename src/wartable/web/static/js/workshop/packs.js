// The list of the user's packs.

import { wireFiles } from "./page.js";

wireFiles();
