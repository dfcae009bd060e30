import '@preact/signals';
import { render } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { parts } from '../page-parts.ts';
import { page } from '../router.ts';
import '../styles/overlays.css';
import { words } from '../words.ts';
import { dialog } from './dialog.tsx';
import { dismiss, notices } from './notices.ts';

export const mountOverlays = () => render(<Overlays />, parts.overlays);

function Overlays() {
  const covered = !!page.value;
  useLayoutEffect(() => void parts.game.classList.toggle('covered', covered), [covered]);
  return (
    <>
      {page.value}
      {dialog.value}
      <div class="notices" role="status">
        {notices.value.map((notice) => (
          <p key={notice} class={notice.action ? 'notice offer' : 'notice'}>
            <span>{notice.text}</span>
            {notice.action && (
              <span class="answers" onClickCapture={() => dismiss(notice)}>
                <button onClick={notice.action.run}>{notice.action.label}</button>
                <button>{words.notices.noThanks}</button>
              </span>
            )}
          </p>
        ))}
      </div>
    </>
  );
}
