// The map on the screen. Its tiles have their own canvas, so that animation over them is cheap.
import { byId, contextOf } from "../dom";
import { Painter } from "../draw/painter";
import { drawTiles } from "../draw/tiles";
import { theme } from "../draw/theme";
import type { Point, TileMap } from "../level";
import { Camera, clamp } from "./camera";
import { watchGestures } from "./gestures";

export interface Scene {
  map: TileMap;
  /** Draws all that lies on the map. */
  drawOver(painter: Painter): void;
  /** What to say of a tile that is pointed at. */
  describe?(tile: Point): string;
  /** Hears of the tile that is pointed at, or of none. */
  point?(tile: Point | undefined): void;
  /** With this, tiles can be picked, and the arrow keys move a cursor. */
  pick?(tile: Point): void;
  /** The arrow keys pan even so, and aim at the middle of the view. */
  arrowsPan?: boolean;
  /** The tile that is pointed at gets no frame. */
  hidesCursor?: boolean;
  /** Hears a key before the map does, and says whether it took it. */
  key?(event: KeyboardEvent): boolean;
}

const ZOOM_STEP = 1.4;
const PAN_STEP = 40;
const SHIFT_STEPS = 5;
const arrows: Record<string, Point | undefined> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export class MapView {
  private readonly surface = byId("map");
  private readonly ground = byId<HTMLCanvasElement>("ground");
  private readonly overlay = byId<HTMLCanvasElement>("overlay");
  private readonly camera = new Camera();
  private scene?: Scene;
  /** The tile that is pointed at. */
  private cursor?: Point;
  /** Where on the screen a mouse rests, while it is the mouse that points. */
  private mouse?: Point;
  private groundIsStale = true;
  private frame = 0;

  constructor() {
    new ResizeObserver(() => this.resize()).observe(this.surface);
    this.surface.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (this.scene?.key?.(event) || this.handleKey(event)) event.preventDefault();
    });
    watchGestures(this.surface, {
      drag: (dx, dy) => this.move(() => this.camera.drag(dx, dy)),
      zoom: (factor, anchor) => this.move(() => this.camera.zoomBy(factor, anchor)),
      hover: (at) => {
        this.mouse = at;
        this.pointAt(at && this.tileUnder(at));
      },
      tap: (at) => {
        this.pointAt(this.tileUnder(at));
        this.pick();
      },
    });
  }

  show(scene: Scene): void {
    this.groundIsStale ||= scene.map !== this.scene?.map;
    this.scene = scene;
    this.camera.setMap(scene.map);
    this.surface.classList.toggle("picking", this.arrowsMoveCursor);
    this.pointAgain();
  }

  /** Puts a tile in the middle of the view, where tiles take at least `leastTile` CSS pixels. */
  follow(tile: Point, leastTile = 0): void {
    this.move(() => this.camera.centreOn(tile, leastTile));
  }

  focus(): void {
    this.surface.focus({ preventScroll: true });
  }

  redrawSoon(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.redraw());
  }

  zoom(steps: number): void {
    this.move(() => this.camera.zoomBy(ZOOM_STEP ** steps));
  }

  fit(): void {
    this.move(() => this.camera.fit());
  }

  private get arrowsMoveCursor(): boolean {
    return this.scene?.pick !== undefined && !this.scene.arrowsPan;
  }

  private move(change: () => void): void {
    change();
    this.groundIsStale = true;
    this.pointAgain();
  }

  /** The map may have moved or changed under a mouse that has not. */
  private pointAgain(): void {
    this.pointAt(this.mouse ? this.tileUnder(this.mouse) : this.cursor);
  }

  private tileUnder(at: Point): Point {
    const { x, y } = this.camera.toMap(at);
    return { x: Math.floor(x), y: Math.floor(y) };
  }

  private pointAt(tile: Point | undefined): void {
    const { width = 0, height = 0 } = this.scene?.map ?? {};
    const onMap = tile && tile.x >= 0 && tile.y >= 0 && tile.x < width && tile.y < height;
    this.cursor = onMap ? tile : undefined;
    const label = onMap ? (this.scene?.describe?.(tile) ?? "") : "";
    // A screen reader speaks the label each time that it is written.
    if (label !== byId("pointed").textContent) byId("pointed").textContent = label;
    this.scene?.point?.(this.cursor);
    this.redrawSoon();
  }

  private pick(): void {
    if (this.cursor) this.scene?.pick?.(this.cursor);
  }

  private handleKey({ key, shiftKey }: KeyboardEvent): boolean {
    const arrow = arrows[key];
    if (arrow) this.step(arrow, shiftKey ? SHIFT_STEPS : 1);
    else if (key === "+" || key === "=") this.zoom(1);
    else if (key === "-") this.zoom(-1);
    else if (key === "0") this.fit();
    else if (key === "Enter" || key === " ") this.pick();
    else return false;
    return true;
  }

  private step({ x, y }: Point, times: number): void {
    if (!this.scene || !this.arrowsMoveCursor) {
      this.move(() => this.camera.drag(-x * times * PAN_STEP, -y * times * PAN_STEP));
      if (!this.mouse) this.pointAt(this.camera.middle);
      return;
    }
    this.mouse = undefined;
    const { width, height } = this.scene.map;
    const from = this.cursor ?? { x: width >> 1, y: height >> 1 };
    const to = {
      x: clamp(from.x + x * times, 0, width - 1),
      y: clamp(from.y + y * times, 0, height - 1),
    };
    this.pointAt(to);
    this.move(() => this.camera.reveal(to));
  }

  private resize(): void {
    const { clientWidth: width, clientHeight: height } = this.surface;
    if (width === 0 || height === 0) return;
    this.camera.setScreen({ width, height });
    for (const canvas of [this.ground, this.overlay]) {
      canvas.width = Math.round(width * devicePixelRatio);
      canvas.height = Math.round(height * devicePixelRatio);
    }
    // A resized canvas is blank, and waiting a frame would flicker.
    this.groundIsStale = true;
    this.redraw();
  }

  private cleared(canvas: HTMLCanvasElement): Painter {
    const context = contextOf(canvas);
    context.clearRect(0, 0, canvas.width, canvas.height);
    return new Painter(context, this.camera.placement(canvas.width / canvas.clientWidth));
  }

  private redraw(): void {
    if (!this.scene || this.surface.clientWidth === 0) return;
    if (this.groundIsStale) drawTiles(this.cleared(this.ground), this.scene.map);
    this.groundIsStale = false;
    const painter = this.cleared(this.overlay);
    this.scene.drawOver(painter);
    if (this.scene.hidesCursor) return;
    if (this.cursor && (this.arrowsMoveCursor || (this.scene.describe && !this.mouse))) {
      const box = painter.pixels({ ...this.cursor, w: 1, h: 1 });
      painter.frame(box, theme.ink, painter.share(0.15) + 3);
      painter.frame(box, theme.overlay, painter.share(0.15));
    }
  }
}
