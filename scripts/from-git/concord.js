#!/usr/bin/env node
import { start } from "./start.js";

await start("concord", 3);
