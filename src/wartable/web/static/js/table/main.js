// The table. Each part draws itself when what it shows has changed.

import "./armies.js";
import "./board.js";
import { connect } from "./feed.js";
import "./frame.js";
import "./game.js";
import "./hand.js";
import "./keys.js";
import "./log.js";
import "./orders.js";
import "./prompt.js";
import "./seats.js";

connect();
