// A table with no rules, made only of kit components. The URL's query sets `seats`, `size` and `layout`.
import "../../../web/kit/styles/global.css";
import { render } from "preact";
import { useRef, useState } from "preact/hooks";
import { Card } from "../../../web/kit/cards/card.tsx";
import { getCardName } from "../../../web/kit/cards/names.ts";
import { Hand } from "../../../web/kit/table/hand.tsx";
import { Pile } from "../../../web/kit/table/pile.tsx";
import { PromptBar } from "../../../web/kit/table/prompt-bar.tsx";
import { SeatBadge } from "../../../web/kit/table/seat-badge.tsx";
import { SeatRing } from "../../../web/kit/table/seat-ring.tsx";
import { TableSurface } from "../../../web/kit/table/table-surface.tsx";
import { useCardAnimations } from "../../../web/kit/table/use-card-animations.ts";
import { Notices } from "../../../web/kit/ui/notices.tsx";
import { moveItem } from "../../../web/kit/ui/use-sortable-row.ts";

const NAMES = ["Ada", "Bohumil", "Mei", "Dolores", "Wolfeschlegelsteinhausen", "Ib", "Maria de los Ángeles", "Otto"];
const query = new URLSearchParams(location.search);

function Table() {
  const [hand, setHand] = useState(["2C", "7D", "TH", "QS", "AS"]);
  const [selected, setSelected] = useState();
  const [pile, setPile] = useState([]);
  const root = useRef(null);
  useCardAnimations(root, [hand], (transition) => transition.animateCards());
  const playCard = (face) => {
    setHand(hand.filter((each) => each !== face));
    setPile([...pile, face]);
    setSelected(undefined);
  };
  const renderSeat = (seat) => (
    <SeatBadge
      seat={seat}
      name={NAMES[seat]}
      team={seat % 2}
      bot={seat === 7}
      active={seat === 1}
      status={seat % 2 ? "dealer" : undefined}
      cards={{ count: 13, label: "13 cards" }}
    />
  );
  const top = pile.at(-1);
  return (
    <TableSurface ref={root}>
      <SeatRing seatCount={Number(query.get("seats") ?? 4)} nearSeat={0} renderSeat={renderSeat}>
        <Pile
          label={`Pile of ${pile.length}`}
          caption="Pile"
          count={pile.length}
          dropTarget="pile"
          onClick={selected && (() => playCard(selected))}
        >
          {top && (
            <span key={top} data-card-key={top}>
              <Card face={top} label={null} />
            </span>
          )}
        </Pile>
      </SeatRing>
      <PromptBar active>Play a card</PromptBar>
      <Hand
        label="Your hand"
        layout={query.get("layout") ?? "fit"}
        cards={hand.map((face) => ({
          id: face,
          label: getCardName(face),
          content: <Card face={face} label={null} />,
          selected: face === selected,
          attributes: { "data-card-key": face },
        }))}
        onToggle={(face) => setSelected(face === selected ? undefined : face)}
        onMove={(from, to) => setHand(moveItem(hand, from, to))}
        onDrop={(face, { target }) => target && playCard(face)}
      />
    </TableSurface>
  );
}

document.documentElement.style.fontSize = `${Number(query.get("size") ?? 1) * 100}%`;
render(
  <main style="container: table / size; position: fixed; inset: 0; --card-width: 64px">
    <Table />
    <Notices />
  </main>,
  document.body,
);
