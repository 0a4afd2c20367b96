import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { createSubscriber } from "./push-browser.ts";
import { Server } from "./server.ts";

/** Starts a mock push service on loopback with one subscriber, and a server that may send to it. */
export async function startWithPushService({ data = undefined, env = {} } = {}) {
  const received = [];
  /** A queue of response statuses. When it is empty, the status is 201. */
  const statuses = [];
  const service = createServer(async (request, response) => {
    received.push({ headers: request.headers, message: await decrypt(new Uint8Array(await buffer(request))) });
    response.writeHead(statuses.shift() ?? 201).end();
  }).listen(0, "127.0.0.1");
  await once(service, "listening");
  const origin = `http://127.0.0.1:${service.address().port}`;
  const { subscription, decrypt } = await createSubscriber(`${origin}/ada`);
  const server = new Server({ flags: ["--no-rate-limit", "--allow-local-webhooks"], data });
  await server.start({ env: { ...process.env, ...env, BAIZE_PUSH_ORIGIN: origin } });
  async function stop() {
    await server.stop();
    service.close();
  }
  return { server, subscription, received, statuses, stop };
}
