// A worker is sent the game's program, whose `main` then waits for jobs.

import { initSync } from "./freefight.js";

self.onmessage = ({ data }) => initSync({ module: data });
