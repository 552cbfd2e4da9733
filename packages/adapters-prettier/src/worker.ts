import { serve } from "@concord/host/worker";
import { handleRequest } from "./session.ts";

serve(handleRequest);
