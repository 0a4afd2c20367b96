import type { CSSProperties } from "preact";

/** The number of `--team-N` tokens. */
const TEAM_COLOUR_COUNT = 4;

/**
 * Returns the inline style that gives an element and its descendants a team's colours: `--team` for the cloth, and
 * `--team-ink` for paper. The colours repeat after four teams.
 *
 * @example
 * <section style={getTeamStyle(seat % 2)}>…</section>
 */
export function getTeamStyle(team: number): CSSProperties {
  const index = team % TEAM_COLOUR_COUNT;
  return { "--team": `var(--team-${index})`, "--team-ink": `var(--team-${index}-ink)` };
}
