import { type Constraint, type GameState, shapeOf } from '@sandtable/engine';
import { INCH, radians } from '@sandtable/geometry';
import { autoDetectRenderer, Container, Graphics, type Renderer, Ticker } from 'pixi.js';
import { type GamePictures, NO_PICTURES } from '../library/pictures/game-pictures.ts';
import type { Skin } from '../systems/skin.ts';
import { pixelRatio } from '../ui/device.ts';
import { Board } from './board.ts';
import type { Camera, Transform } from './camera.ts';
import type { Cue } from './cues.ts';
import { FloatingLayout } from './floating-layout.ts';
import type { TableMarkup } from './markup.ts';
import { patchAround, patchOf } from './patch.ts';
import { Layers, Pen } from './pen.ts';
import { onTable } from './picking.ts';
import { Pieces } from './pieces.ts';
import { Scene } from './scene.ts';
import { Shade } from './shade.ts';
import type { Obstacle } from './spots.ts';
// Pixi compiles code at run time unless this is loaded, which our content security policy forbids.
import 'pixi.js/unsafe-eval';

/** Repainting is slow, so it waits until the zoom has settled. */
const REPAINT_DELAY_MS = 180;
const KNOB_PX = 10;
/** Hiding a ghost or a knob is worse than hiding a piece that is not in hand. */
const IN_HAND_COST = 4;

/** Draws what it is handed, on a canvas that fills `host`, and only when something has changed. */
export class TableView {
  readonly floating: FloatingLayout;
  /** Called as each frame is drawn, which is the only time that the canvas can be copied. */
  onFrame: (() => void) | undefined;
  private readonly stage = new Container();
  private readonly board: Board;
  private readonly pieces: Pieces;
  private readonly shade = new Shade();
  private readonly marks = new Layers();
  private readonly effects = new Pen();
  private readonly resizing = new ResizeObserver(() => this.resize());
  private readonly table = this.stage.addChild(new Container());
  private readonly mat = new Graphics();
  private readonly stops: readonly (() => void)[];
  private state: GameState;
  private scene: Scene;
  private sceneStart = 0;
  /** The pieces stand as the scene leaves them, so a frame need not go through them again. */
  private isPosed = false;
  private standing: Obstacle[] | undefined;
  private markup: TableMarkup = {};
  private forbidden: readonly Constraint[] | undefined;
  private gamePictures = NO_PICTURES;
  private detail = 0;
  private steadyUpTo = 0;
  private frame = 0;
  private repaintTimer = 0;

  static async create(host: HTMLElement, camera: Camera, skin: Skin, state: GameState): Promise<TableView> {
    const renderer = await autoDetectRenderer({
      preference: ['webgl', 'canvas'],
      // The table uses none of the extensions that Pixi would fetch.
      skipExtensionImports: true,
      antialias: true,
      backgroundAlpha: 0,
      autoDensity: true,
      resolution: devicePixelRatio,
    });
    // Pixi's housekeeping would otherwise wake the page sixty times a second. Textures are freed by hand.
    Ticker.system.autoStart = false;
    Ticker.system.stop();
    return new TableView(host, renderer, camera, skin, state);
  }

  private constructor(
    readonly host: HTMLElement,
    private readonly renderer: Renderer,
    readonly camera: Camera,
    skin: Skin,
    state: GameState,
  ) {
    this.state = state;
    this.scene = new Scene(state, state, []);
    this.board = new Board(skin, state.table);
    this.pieces = new Pieces(skin);
    this.floating = new FloatingLayout(host, camera, () => this.obstacles());
    const { board, pieces, shade, marks, effects } = this;
    this.table.addChild(
      board.ground,
      shade.sprite,
      board.terrain,
      marks.container,
      pieces.standing,
      pieces.ghosts,
      effects.graphics,
    );
    marks.container.mask = this.table.addChild(this.mat);
    this.showTable(state);

    host.prepend(renderer.canvas);
    renderer.canvas.addEventListener('webglcontextrestored', () => this.repaintAfresh());
    this.resizing.observe(host);
    this.resize();
    this.stops = [
      camera.transform.subscribe((transform) => this.cameraMoved(transform)),
      pixelRatio.subscribe(() => this.resize()),
      camera.angle.subscribe(() => this.repaintAfresh()),
    ];
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  /** Moves to a state, acting out the cues on the way. Whatever was still playing is over. */
  show(state: GameState, cues: readonly Cue[]): void {
    this.scene = new Scene(this.state, state, cues);
    this.sceneStart = performance.now();
    this.amend(state);
  }

  /** Changes the state that is being moved to, and lets whatever is playing go on. */
  amend(state: GameState): void {
    if (state.table !== this.state.table || state.measure !== this.state.measure) this.showTable(state);
    this.scene = this.scene.endingAt(state);
    this.state = state;
    this.isPosed = false;
    this.standing = undefined;
    this.floating.invalidate();
    this.invalidate();
  }

  showPictures(gamePictures: GamePictures): void {
    if (gamePictures === this.gamePictures) return;
    this.gamePictures = gamePictures;
    this.repaintAfresh();
  }

  skipAnimation(): void {
    this.show(this.state, []);
  }

  draw(markup: TableMarkup, forbidden: readonly Constraint[] | undefined): void {
    this.markup = markup;
    this.forbidden = forbidden;
    this.floating.invalidate();
    this.invalidate();
  }

  /** Paints once for every zoom up to this multiple of the fitted one, so that a moving camera does not stall on repaints. */
  keepDetail(magnification: number): void {
    this.steadyUpTo = magnification;
    if (this.detail !== this.detailNeeded) this.repaint();
  }

  destroy(): void {
    cancelAnimationFrame(this.frame);
    clearTimeout(this.repaintTimer);
    this.resizing.disconnect();
    for (const stop of this.stops) stop();
    this.camera.stop();
    this.floating.destroy();
    this.board.forget();
    this.stage.destroy({ children: true, texture: true, textureSource: true });
    this.renderer.destroy({ removeView: true });
  }

  private showTable({ table, measure }: GameState): void {
    this.camera.cover(table);
    this.board.show(table, measure);
    this.mat.clear().rect(0, 0, table.width, table.depth).fill();
  }

  private resize(): void {
    const { clientWidth, clientHeight } = this.host;
    this.renderer.resize(clientWidth, clientHeight, devicePixelRatio);
    this.camera.size.value = { width: clientWidth, height: clientHeight };
  }

  /** Pins are HTML, so that they are sharp at any zoom. They follow the camera by these properties. */
  private cameraMoved({ left, top, inch, axis }: Transform): void {
    this.table.position.set(left, top);
    this.table.scale.set(inch / INCH);
    this.table.rotation = radians(this.camera.angle.peek());
    const { style } = this.host;
    style.setProperty('--left', `${left}px`);
    style.setProperty('--top', `${top}px`);
    style.setProperty('--inch', `${inch}px`);
    style.setProperty('--cos', `${axis.x}`);
    style.setProperty('--sin', `${axis.y}`);
    this.standing = undefined;
    this.floating.invalidate();
    clearTimeout(this.repaintTimer);
    if (this.detail !== this.detailNeeded)
      this.repaintTimer = window.setTimeout(() => this.repaint(), REPAINT_DELAY_MS);
    this.invalidate();
  }

  /** Between one and two texture pixels to a screen pixel: sharp, and smooth without mipmaps. */
  private get detailNeeded(): number {
    const { zoom, fittingZoom } = this.camera;
    const steady = Math.ceil(fittingZoom * this.steadyUpTo * INCH);
    if (steady > 0 && zoom * INCH <= steady + 1) return Math.ceil(steady * devicePixelRatio);
    return 2 ** Math.ceil(Math.log2(zoom * INCH * devicePixelRatio * 1.2));
  }

  private repaint(): void {
    clearTimeout(this.repaintTimer);
    this.detail = this.detailNeeded;
    const angle = this.camera.angle.peek();
    this.board.paint(this.detail, angle, this.gamePictures.mat);
    this.pieces.repaint(this.detail, angle, this.gamePictures);
    this.isPosed = false;
    this.invalidate();
  }

  private repaintAfresh(): void {
    this.board.forget();
    this.repaint();
  }

  /** What a label or a card had better not hide. */
  private obstacles(): Obstacle[] {
    const { camera, state, markup } = this;
    const { ghosts = [], knobs = [] } = markup;
    const inHand = [
      ...ghosts.map(({ piece, at, facing = piece.facing }) =>
        patchOf(shapeOf({ ...piece, at, facing }), camera),
      ),
      ...knobs.map((knob) => patchAround(camera.toScreen(knob), KNOB_PX)),
    ];
    this.standing ??= onTable(state).map((piece) => ({ patch: patchOf(shapeOf(piece), camera), cost: 1 }));
    return [...this.standing, ...inHand.map((patch) => ({ patch, cost: IN_HAND_COST }))];
  }

  invalidate(): void {
    this.frame ||= requestAnimationFrame(() => this.render());
  }

  private render(): void {
    this.frame = 0;
    const time = performance.now() - this.sceneStart;
    const { zoom } = this.camera;
    this.shade.show(this.state.table, this.forbidden);
    const { figures = [], layers = [] } = this.markup;
    this.marks.draw([...layers, figures], zoom);
    if (!this.isPosed) this.pieces.pose(this.scene.poses(time));
    this.isPosed = time >= this.scene.duration;
    this.pieces.showGhosts(this.markup.ghosts ?? []);
    this.effects.draw(this.scene.effects(time), zoom);
    this.renderer.render(this.stage);
    this.onFrame?.();
    if (time < this.scene.duration) this.invalidate();
  }
}
