import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/language.ts";
import { IconButton } from "./icon.tsx";
import "./dialog.css";

interface DialogProps {
  title: string;
  /** Without it, neither Esc nor a click outside closes the dialog. */
  onClose?: () => void;
  children: ComponentChildren;
}

/** Modal for as long as it is rendered. The browser keeps the focus inside it and gives it back afterwards. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  const cancel = (event: Event): void => {
    event.preventDefault();
    onClose?.();
  };
  return (
    <dialog
      ref={dialog}
      class="dialog paper"
      aria-labelledby={titleId}
      onCancel={cancel}
      onKeyDown={(event) => event.key === "Escape" && cancel(event)}
      onPointerDown={(event) => event.target === dialog.current && onClose?.()}
    >
      <div>
        <h2 id={titleId}>{title}</h2>
        {children}
        {onClose && <IconButton shape="close" label={t("close")} onClick={onClose} />}
      </div>
    </dialog>
  );
}
