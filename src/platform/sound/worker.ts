import { type Take, synthesise } from './synth.ts';

addEventListener('message', ({ data }: MessageEvent<Take>) => {
  const samples = synthesise(data);
  postMessage(samples, { transfer: [samples.buffer] });
});
