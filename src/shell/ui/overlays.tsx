import '@preact/signals';
import { render } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { parts } from '../page-parts.ts';
import { page, shownScreen } from '../router.ts';
import '../styles/overlays.css';
import { words } from '../words.ts';
import { dialog } from './dialog.tsx';
import { arrangeSoon, useFloating } from './floating.ts';
import { LoadFailure } from './load-failure-dialog.tsx';
import { type Notice, dismiss, notices } from './notices.ts';

const PLAIN_MS = 4000;
const WITH_ACTION_MS = 12_000;

export const mountOverlays = () => render(<Overlays />, parts.overlays);

function Overlays() {
  const covered = !!page.value;
  useLayoutEffect(() => void parts.game.classList.toggle('covered', covered), [covered]);
  useLayoutEffect(arrangeSoon);
  return (
    <>
      {page.value}
      {dialog.value}
      <LoadFailure />
      <Notices />
    </>
  );
}

function Notices() {
  const shown = shownScreen.value?.isMoving.value ? [] : notices.value;
  return (
    <div role="status">
      {shown.map((notice) => (
        <ShownNotice key={notice} notice={notice} />
      ))}
    </div>
  );
}

function ShownNotice({ notice }: { notice: Notice }) {
  const { text, action } = notice;
  const ref = useFloating<HTMLParagraphElement>();
  useLayoutEffect(() => void setTimeout(() => dismiss(notice), action ? WITH_ACTION_MS : PLAIN_MS), []);
  return (
    <p ref={ref} class={action ? 'notice floating offer' : 'notice floating'} data-passing>
      <span>{text}</span>
      {action && (
        <span class="answers" onClickCapture={() => dismiss(notice)}>
          <button onClick={action.run}>{action.label}</button>
          <button>{words.notices.noThanks}</button>
        </span>
      )}
    </p>
  );
}
