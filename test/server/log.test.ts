import { expect, it, vi } from "vitest";
import { newToken } from "../../src/client/secrets.ts";
import { logError } from "../../src/objects/base/log.ts";

function captureLogLine(error) {
  const printed = vi.spyOn(console, "error").mockImplementation(() => {});
  logError({ code: "server-fault", room: "K7PQ2M" }, error);
  const [[line]] = printed.mock.calls;
  printed.mockRestore();
  return line;
}

it.each([
  "database or disk is full: SQLITE_FULL",
  "UNIQUE constraint failed: documents.name: SQLITE_CONSTRAINT_PRIMARYKEY",
  "Cannot read properties of undefined (reading 'toAct')",
  "internal error; reference = aj4hdri588pplbs168qmndru",
  "Exceeded allowed rows written in Durable Objects free tier.",
])("logs the cause: %s", (message) => {
  expect(JSON.parse(captureLogLine(new TypeError(message))).cause).toBe(`TypeError: ${message}`);
});

it("logs the stack and the chain of causes", () => {
  const { cause, stack } = JSON.parse(
    captureLogLine(new Error("Not delivered", { cause: new RangeError("Too deep") })),
  );
  expect(cause).toBe("Error: Not delivered; caused by RangeError: Too deep");
  expect(stack[0]).toMatch(/^at .*log\.test\.ts:\d+/);
});

it.each([
  ["a card", "KH", (secret) => `No ${secret} in the hand`],
  ["a ten", "10S", (secret) => `No ${secret} in the hand`],
  ["a token", newToken(), (secret) => `Unknown ${secret}`],
  ["a token of plain letters", "abcdefghij-klmnopqrstuv", (secret) => `Unknown ${secret}`],
  ["a push address", "hush", (secret) => `Fetch failed for https://push.test/${secret}`],
  ["quoted JSON", "blueprint", (secret) => `Unexpected token, "{"joker":"${secret}"}" is not valid JSON`],
  ["a line that looks like a frame", "KH", (secret) => `Bad text\n    at ${secret}`],
])("redacts %s", (_label, secret, formatMessage) => {
  for (const error of [
    new Error(formatMessage(secret)),
    new Error("Outer", { cause: new Error(formatMessage(secret)) }),
    formatMessage(secret),
  ])
    expect(captureLogLine(error)).not.toContain(secret);
});
