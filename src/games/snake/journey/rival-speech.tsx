import type { RivalName } from '../modifiers/rival/habits/rival.ts';
import './rival-speech.css';
import { RivalFace } from './rivals/rival-face.tsx';
import { rivalWords } from './rivals/words.ts';

export function RivalSpeech({ rival, line }: { rival: RivalName; line: 'greeting' | 'beaten' | 'gloat' }) {
  return (
    <span class="speech">
      <RivalFace rival={rival} />
      <q>{rivalWords[rival][line]}</q>
    </span>
  );
}
