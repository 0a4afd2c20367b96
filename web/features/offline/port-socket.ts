import type { Closing } from "../../../src/protocol/errors.ts";

/** A message between the page and its worker: a protocol frame, or a close code and reason. */
export type PortMessage = string | Closing;

/** Returns the WebSocket subset that `RoomClient` uses, over a MessagePort. `connect` receives the remote port. */
export function createPortSocketClass(connect: (port: MessagePort) => Promise<void>): new () => EventTarget {
  return class PortSocket extends EventTarget {
    readyState: number = WebSocket.CONNECTING;
    readonly #port: MessagePort;

    constructor() {
      super();
      const { port1, port2 } = new MessageChannel();
      this.#port = port1;
      port1.onmessage = ({ data }: MessageEvent<PortMessage>) => {
        if (typeof data === "string") this.dispatchEvent(new MessageEvent("message", { data }));
        else this.#end(data);
      };
      connect(port2).then(
        () => {
          if (this.readyState !== WebSocket.CONNECTING) return;
          this.readyState = WebSocket.OPEN;
          this.dispatchEvent(new Event("open"));
        },
        () => this.dispatchEvent(new Event("error")),
      );
    }

    send(text: string): void {
      this.#port.postMessage(text);
    }

    close(code = 1000, reason = ""): void {
      this.#port.postMessage({ code, reason } satisfies PortMessage);
      this.#end({ code, reason });
    }

    #end(closing: Closing): void {
      this.readyState = WebSocket.CLOSED;
      this.#port.close();
      this.dispatchEvent(new CloseEvent("close", closing));
    }
  };
}
