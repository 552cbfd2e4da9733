import { serve } from "@concord/host/worker";
import { createHandler } from "./engine/handler.ts";

serve(createHandler());
