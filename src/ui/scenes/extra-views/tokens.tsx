import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Token, TokensScene } from "../../../core/scene.ts";
import { useSay } from "../../context.ts";
import { addedViews, SceneContext } from "../context.ts";
import { fillOf, inkOf } from "../Face.tsx";

/** Someone who presses by voice says the letters or digits that they see, so the name must hold them. */
const nameOf = (name: string, text = ""): string =>
  /[\p{L}\d]/u.test(text) && !name.includes(text) ? `${name} ${text}` : name;

function TokensView({ scene }: { scene: TokensScene }): JSX.Element {
  const say = useSay();
  const { act } = useContext(SceneContext);
  const drawn = (token: Token): JSX.Element => {
    const { look, text = look.text, round, action } = token;
    const shared = {
      class: round ? "token round" : "token",
      style: look.fill && `background:${fillOf(token)};color:${inkOf(token)}`,
      "data-faint": token.faint || undefined,
    };
    return scene.pressable ? (
      <button
        type="button"
        {...shared}
        aria-label={nameOf(say(look.name), text)}
        aria-disabled={!action || undefined}
        onClick={() => action && act(action)}
      >
        {text}
      </button>
    ) : (
      <span {...shared}>{text}</span>
    );
  };
  return (
    <ol class={scene.small ? "tokens small" : "tokens"}>
      {scene.clusters.map(({ tokens, label, tone }, key) => (
        <li key={key} data-tone={tone}>
          <span>{tokens.map(drawn)}</span>
          {label !== undefined && <small>{say(label)}</small>}
        </li>
      ))}
    </ol>
  );
}

addedViews.tokens = TokensView;
