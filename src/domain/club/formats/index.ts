import type { FormatId } from "../../../protocol/club-requests.ts";
import { duplicate } from "./duplicate.ts";
import type { Format } from "./format.ts";
import { knockout } from "./knockout.ts";
import { rotating } from "./rotating.ts";

export const FORMATS: Readonly<Record<FormatId, Format>> = { rotating, duplicate, knockout };
