import type { ComponentChildren, FunctionComponent } from "preact";
import { getAppConfig } from "./app-config.ts";
import type { SlotProps } from "./feature.ts";

/** Renders the component that each feature has registered for the slot `name`. */
export function Slot<Name extends keyof SlotProps>(
  props: { readonly name: Name } & SlotProps[Name],
): ComponentChildren {
  return getAppConfig().features.map(({ slots }, index) => {
    const Component: FunctionComponent<SlotProps[Name]> | undefined = slots?.[props.name];
    return Component && <Component key={index} {...props} />;
  });
}
