import type { Frame } from "../core/figure.ts";
import { localized } from "../core/messages.ts";
import type { Action, Scene } from "../core/scene.ts";
import { sceneKinds } from "../core/scenes/kinds.ts";
import { didYouMean, suggest } from "../core/suggest.ts";
import { type Language, say } from "../core/text.ts";
import { textFaults } from "./texts.ts";

function sceneFaults(scene: { kind: string }): string[] {
  if (!scene?.kind)
    return [
      localized({
        en: 'A scene has no "kind". Leave out the scenes that are not drawn.',
        ko: '"kind"가 없는 장면이 있습니다. 그리지 않을 장면은 목록에서 빼세요.',
      }),
    ];
  const found = sceneKinds.find(({ kind }) => kind === scene.kind);
  if (found) return found.faults?.(scene as Scene, sceneFaults).map(localized) ?? [];
  const known = sceneKinds.map(({ kind }) => kind);
  const likely = suggest(String(scene.kind), known);
  const all = known.join(", ");
  const fix = localized(
    likely
      ? didYouMean(likely)
      : { en: `Use one of: ${all}.`, ko: `다음 중 하나를 쓰세요: ${all}.` },
  );
  return [
    localized({
      en: `There is no kind of scene named "${scene.kind}". ${fix}`,
      ko: `"${scene.kind}" 종류의 장면은 없습니다. ${fix}`,
    }),
  ];
}

/** What would be wrong with this frame on a page. */
export function frameFaults(frame: Frame, languages: readonly Language[]): string[] {
  if (!Array.isArray(frame?.scenes))
    return [
      localized({
        en: "There is no frame. Return { scenes, caption }.",
        ko: "프레임이 없습니다. { scenes, caption } 객체를 반환하세요.",
      }),
    ];
  const isSilent = !frame.caption || languages.every((each) => !say(frame.caption, each).trim());
  return [
    ...(isSilent
      ? [
          localized({
            en: "The frame has no caption. Say why this step happens.",
            ko: "프레임에 캡션이 없습니다. 이 단계가 왜 일어나는지 적어 주세요.",
          }),
        ]
      : []),
    ...frame.scenes.flatMap(sceneFaults),
    ...textFaults(frame, "", languages),
  ];
}

/** Every action in a frame. A scene of any kind keeps its actions under the key `action`. */
export function actionsIn(frame: Frame): Action[] {
  const within = (value: unknown): Action[] =>
    typeof value === "object" && value !== null
      ? Object.entries(value).flatMap(([key, part]) =>
          key === "action" ? (part ?? []) : key === "look" ? [] : within(part),
        )
      : [];
  return [...Object.values(frame.pad ?? {}), ...within(frame)].filter(Boolean);
}
