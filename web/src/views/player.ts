// The play button, the two step buttons and the slider that steps and paths share.
import { byId } from "../dom";
import { clamp } from "./camera";

export interface Film {
  /** Frames run from 0 to this. */
  last: number;
  seconds: number;
  show(frame: number): void;
}

export class Player {
  private readonly slider = byId<HTMLInputElement>("frame");
  private readonly button = byId("play");
  private film?: Film;
  private animation = 0;

  constructor() {
    this.slider.addEventListener("input", () => this.goTo(this.frame));
    byId("back").addEventListener("click", () => this.goTo(this.frame - 1));
    byId("forward").addEventListener("click", () => this.goTo(this.frame + 1));
    this.button.addEventListener("click", () => (this.animation ? this.pause() : this.play()));
  }

  private get frame(): number {
    return this.slider.valueAsNumber;
  }

  /** Shows the last frame, or plays from the first for those who have not asked for less motion. */
  load(film: Film, autoplay: boolean): void {
    this.film = film;
    this.slider.max = String(film.last);
    this.goTo(film.last);
    if (autoplay && !matchMedia("(prefers-reduced-motion: reduce)").matches) this.play();
  }

  goTo(frame: number): void {
    this.pause();
    this.show(frame);
  }

  pause(): void {
    cancelAnimationFrame(this.animation);
    this.animation = 0;
    this.button.ariaLabel = "Play";
  }

  private play(): void {
    if (!this.film) return;
    const { last, seconds } = this.film;
    const first = this.frame < last ? this.frame : 0;
    const began = performance.now();
    const advance = () => {
      const frame = first + Math.floor((last * (performance.now() - began)) / (seconds * 1000));
      if (frame !== this.frame) this.show(frame);
      if (frame < last) this.animation = requestAnimationFrame(advance);
      else this.pause();
    };
    this.button.ariaLabel = "Pause";
    advance();
  }

  private show(frame: number): void {
    if (!this.film) return;
    this.slider.valueAsNumber = clamp(frame, 0, this.film.last);
    this.slider.style.setProperty(
      "--filled",
      `${(100 * this.frame) / Math.max(1, this.film.last)}%`,
    );
    this.film.show(this.frame);
  }
}
