import { serve } from "@concord/host/worker";
import { formatThroughApi } from "./api.ts";

serve(formatThroughApi);
