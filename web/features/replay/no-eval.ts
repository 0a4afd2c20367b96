import * as z from "zod";

// Without `jitless`, zod probes `new Function` when it parses, which violates the page's content security policy.
z.config({ jitless: true });
