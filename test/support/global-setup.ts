import { execFileSync } from "node:child_process";

export default function buildProject() {
  execFileSync(process.execPath, ["scripts/build.ts"], { stdio: "inherit" });
}
