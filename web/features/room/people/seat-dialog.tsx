import type { JSX } from "preact";
import { BOT_LEVELS } from "../../../../src/bots/bot.ts";
import type { Seat } from "../../../../src/engine/game.ts";
import type { Command } from "../../../../src/protocol/client-frames.ts";
import { t as tCommon } from "../../../kit/page/locales/index.ts";
import { NameForm } from "../../../kit/page/text-form.tsx";
import { getOccupantName } from "../../../kit/room/players.ts";
import { setInitialName } from "../../../kit/session/identity.ts";
import { Button } from "../../../kit/ui/button.tsx";
import { Dialog } from "../../../kit/ui/dialog.tsx";
import { t as tRoom } from "../locales/index.ts";
import type { RoomDialogProps } from "../room-props.ts";
import { t } from "./locales/index.ts";
import { canRemove, RemoveButton } from "./remove-button.tsx";
import { SeatChoice } from "./seat-choice.tsx";

interface SeatDialogProps extends RoomDialogProps {
  readonly seat: Seat;
  readonly sideOf: (seat: Seat) => number;
}

function OwnSeatControls({ session, latest: { room, settings }, seat, onClose }: SeatDialogProps): JSX.Element {
  const submitName = async (name: string): Promise<void> => {
    if (!(await session.command({ type: "rename", name }))) return;
    void setInitialName(name);
    onClose();
  };
  const leaveSeat = (): void => {
    onClose();
    void session.command({ type: "stand" });
  };
  return (
    <>
      <NameForm initial={room.seats[seat]?.name} onSubmit={submitName}>
        <Button submit>{t("rename")}</Button>
      </NameForm>
      {!settings.fixed && session.transport.shared && (
        <Button icon="eye" onClick={leaveSeat}>
          {t("standUp")}
        </Button>
      )}
    </>
  );
}

/** The controls of a seat that is empty or holds a bot. */
function OpenSeatControls({ session, latest: { room, you, settings }, seat, onClose }: SeatDialogProps): JSX.Element {
  const bot = room.seats[seat];
  const replaceOccupant = async (command?: Command): Promise<void> => {
    onClose();
    const free = !bot || (await session.command({ type: "removeSeat", seat }));
    if (free && command) await session.command(command);
  };
  return (
    <>
      <Button kind="primary" onClick={() => replaceOccupant({ type: "sit", seat })}>
        {t("sitHere")}
      </Button>
      {you.host && !settings.fixed && (
        <fieldset class="field">
          <legend>{bot ? t("botLevel") : t("seatBot")}</legend>
          <div class="row even">
            {BOT_LEVELS.map((level) => (
              <Button
                key={level}
                small
                pressed={bot ? bot.level === level : undefined}
                onClick={() => replaceOccupant({ type: "addBot", seat, level })}
              >
                {tCommon(`levels.${level}`)}
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      {bot && (
        <Button small onClick={() => replaceOccupant()}>
          {t("remove")}
        </Button>
      )}
    </>
  );
}

function SwapControls({ session, latest: { room }, seat, sideOf, onClose }: SeatDialogProps): JSX.Element {
  const swapSeats = (b: Seat): void => {
    onClose();
    void session.command({ type: "swapSeats", a: seat, b });
  };
  return (
    <fieldset class="field">
      <legend>{t("swapWith")}</legend>
      {[...room.seats.entries()].map(
        ([other, occupant]) =>
          other !== seat && (
            <SeatChoice
              key={other}
              seat={other}
              occupant={occupant}
              colour={sideOf(other)}
              onClick={() => swapSeats(other)}
            />
          ),
      )}
    </fieldset>
  );
}

export function SeatDialog(props: SeatDialogProps): JSX.Element {
  const { session, latest, seat, onClose } = props;
  const { room, you, settings } = latest;
  const occupant = room.seats[seat];
  const removeOccupant = (): void => {
    onClose();
    void session.command({ type: "removeSeat", seat });
  };
  return (
    <Dialog title={occupant ? getOccupantName(occupant) : tRoom("freeSeat")} onClose={onClose}>
      <div class="stack">
        {occupant?.kind !== "human" && <OpenSeatControls {...props} />}
        {occupant && you.host && !settings.fixed && room.seats.length > 1 && <SwapControls {...props} />}
        {seat === you.seat && <OwnSeatControls {...props} />}
        {occupant && canRemove(props, seat) && (
          <RemoveButton key={getOccupantName(occupant)} name={getOccupantName(occupant)} onConfirm={removeOccupant} />
        )}
      </div>
    </Dialog>
  );
}
