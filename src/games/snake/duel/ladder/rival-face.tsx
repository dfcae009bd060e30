import type { StyleName } from '../../bots/duel/styles.ts';
import { FacePicture } from '../../play/face-picture.tsx';
import { FACES } from './faces.ts';
import './ladder.css';

export const RivalFace = ({ rival, isHidden }: { rival: StyleName; isHidden?: boolean }) => (
  <FacePicture face={FACES[rival]} isHidden={isHidden} />
);
