// Must be the page's first import. It keeps zod from trying `new Function`, which the host's policy forbids. It also
// starts zod, which esbuild would otherwise do only after the MCP libraries have tried to use it.
import { z } from "zod";

z.config({ jitless: true });
