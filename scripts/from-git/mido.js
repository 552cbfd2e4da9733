#!/usr/bin/env node
import { start } from "./start.js";

await start("mido", 2);
