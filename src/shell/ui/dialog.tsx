import { effect, signal } from '@preact/signals-core';
import type { ComponentChild, ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { page, shownScreen } from '../router.ts';
import { Button } from './button.tsx';
import { uiWords } from './words.ts';

/** Shown over whatever is on screen, until that changes. */
export const dialog = signal<ComponentChild>(undefined);

export const closeDialog = () => void (dialog.value = undefined);

effect(() => (page.value, shownScreen.value, closeDialog()));

interface Props {
  title: string;
  onClose?: () => void;
  children: ComponentChildren;
}

export function Dialog({ title, onClose = closeDialog, children }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => element.current!.showModal(), []);
  return (
    <dialog ref={element} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

export function askBefore(action: string, question: string, act: () => unknown): void {
  dialog.value = (
    <Dialog title={action}>
      <p>{question}</p>
      <div class="button-row">
        <Button onClick={closeDialog}>{uiWords.cancel}</Button>
        <Button kind="dark" onClick={() => (closeDialog(), act())}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
