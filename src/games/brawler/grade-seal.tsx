import './grade-seal.css';
import type { Grade } from './rules/grade.ts';
import { brawlerWords } from './words.ts';

/** `of` is the name of the stage. */
export function GradeSeal({ grade, of }: { grade: Grade; of: string }) {
  const label = brawlerWords.grades.grade(of, grade);
  return (
    <b class="grade-seal" data-grade={grade} role="img" aria-label={label} title={label}>
      {grade}
    </b>
  );
}
