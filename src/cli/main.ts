#!/usr/bin/env node
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { Command, CommanderError } from "commander";
import { cleanText } from "../protocol/text.ts";
import { UserError } from "./errors.ts";
import { createDataOption, createIntegerParser, createServeOptions } from "./options.ts";

/** The bundle of this file is in the build directory. */
const BUILD_DIRECTORY = import.meta.dirname;

const manifest = JSON.parse(readFileSync(resolve(BUILD_DIRECTORY, "../package.json"), "utf8"));

function printError(message: string): void {
  console.error(`baize: ${cleanText(message.replace(/^error: /, "").replaceAll("\n", " "))}`);
}

const program = new Command("baize")
  .description("Baize: card rooms for Canasta and Blind Run.")
  .version(manifest.version, "-v, --version")
  .configureOutput({ outputError: printError })
  .exitOverride();

// Each action imports its own module, so that a running server does not hold a second copy of the rules in memory.
const serveCommand = program
  .command("serve")
  .description("run the server")
  .action(async (flags) => (await import("./serve.ts")).runServer(flags, BUILD_DIRECTORY));
for (const option of createServeOptions()) serveCommand.addOption(option);

program
  .command("verify")
  .description("check a match's record")
  .argument("<file>", "the record, or - for standard input")
  .addHelpText(
    "after",
    "\nExits 0 if verified, 1 if something differs, 2 if the file can't be read,\nand 3 if the match was played under another version of the rules.",
  )
  .action(async (file) => (await import("./verify.ts")).runVerify(file));

program
  .command("arena")
  .description("play your own bot against a built-in one")
  .argument("<file>", "a module whose default export is the bot")
  .option("--game <id>", 'canasta or blind-run (default: the module\'s export "game", or else canasta)')
  .option("--options <json>", "the game's options", "{}")
  .option("--against <level>", "easy, standard, strong or expert", "strong")
  .option("--games <count>", "the number of games", createIntegerParser(1), 200)
  .option("--json <file>", "also write the results to this file")
  .addHelpText("after", "\nExits 1 if a move was illegal or a game stalled.")
  .action(async (file, flags) => (await import("./arena.ts")).runArenaCommand(file, flags));

program
  .command("backup")
  .description("copy all data into one file, also while the server runs")
  .argument("<file>", "the backup to write")
  .addOption(createDataOption())
  .addHelpText("after", "\nExits 0, or 1 with the cause.")
  .action(async (file, { data }) => (await import("./backup/commands.ts")).runBackup(resolve(file), resolve(data)));

program
  .command("restore")
  .description("check a backup, and restore it into a directory that no server is using")
  .argument("<file>", "the backup to read")
  .addOption(createDataOption())
  .addHelpText("after", "\nExits 0, or 1 with the cause.")
  .action(async (file, { data }) => (await import("./backup/commands.ts")).runRestore(resolve(file), resolve(data)));

const args = process.argv.slice(2);
const errorExitCode = args[0] === "backup" || args[0] === "restore" ? 1 : 2;

// No top-level await: the chunk of each command imports this one, and would wait for it forever.
program.parseAsync(args.length > 0 ? args : ["--help"], { from: "user" }).catch((error: unknown) => {
  // Commander has printed its message, and also throws after --help and --version.
  if (error instanceof CommanderError) process.exitCode = error.exitCode && errorExitCode;
  // The message of a system error names the cause and the path.
  else if (error instanceof UserError || (error instanceof Error && "syscall" in error)) {
    printError(error.message);
    process.exitCode = errorExitCode;
  } else throw error;
});
