// The core's mesh in three.js. It is drawn only when something changes.
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { theme } from "../draw/theme";
import type { Floor, Model } from "../level";
import { makeMaterials } from "./materials";
import { makeDoors, makeMarkers, makeSecretSigns } from "./props";
import { makeSurfaces } from "./surfaces";

const FIELD_OF_VIEW = 32;
const VIEWPOINT = new THREE.Vector3(0.12, 0.8, 0.56).normalize();
const SUNLIGHT = new THREE.Vector3(-0.5, 1, 0.3).normalize();
const TURN = Math.PI / 24;
const ZOOM_STEP = 1.3;

export class ModelView {
  private readonly renderer: THREE.WebGLRenderer;
  private readonly scene = new THREE.Scene();
  private readonly camera = new THREE.PerspectiveCamera(FIELD_OF_VIEW);
  private readonly controls: OrbitControls;
  private readonly sun = new THREE.DirectionalLight("#fff0d8", 2.3);
  private readonly level = new THREE.Group();
  private readonly materials = makeMaterials();
  private readonly size = new THREE.Vector3();
  private frame = 0;

  constructor(private readonly canvas: HTMLCanvasElement) {
    this.renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
    this.renderer.shadowMap.enabled = true;
    this.renderer.shadowMap.autoUpdate = false;
    this.sun.castShadow = true;
    this.sun.shadow.mapSize.setScalar(2048);
    this.sun.shadow.normalBias = 0.05;
    this.scene.background = new THREE.Color(theme.rock);
    this.scene.add(
      this.level,
      this.sun,
      this.sun.target,
      new THREE.HemisphereLight("#dfe8ff", "#6a6070", 1.4),
    );

    this.controls = new OrbitControls(this.camera, canvas);
    Object.assign(this.controls, {
      maxPolarAngle: 1.45,
      minDistance: 4,
      screenSpacePanning: false,
      zoomToCursor: true,
    });
    this.controls.addEventListener("change", () => this.redrawSoon());
    canvas.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (this.handleKey(event.key)) event.preventDefault();
    });
    // three.js sends its meshes again by itself, but draws neither them nor their shadows.
    canvas.addEventListener("webglcontextrestored", () => {
      this.renderer.shadowMap.needsUpdate = true;
      this.redrawSoon();
    });
    new ResizeObserver(() => this.resize()).observe(canvas);
    this.resize();
  }

  /** A floor of the same size keeps the view. */
  show(floor: Floor, { parts, origin, placements }: Model): void {
    this.clear();
    for (const surface of makeSurfaces(floor, parts, this.materials)) {
      surface.position.copy(origin);
      this.level.add(surface);
    }
    // Whichever floor is shown, its ground is where the camera looks.
    this.level.position.copy(origin).negate();
    this.level.add(...makeDoors(floor, placements.doors));
    for (const solid of this.level.children) solid.castShadow = solid.receiveShadow = true;
    this.level.add(
      ...makeMarkers(floor, placements.markers),
      ...makeSecretSigns(floor, placements.doors),
    );
    this.renderer.shadowMap.needsUpdate = true;
    if (this.size.x === floor.width && this.size.z === floor.height) return;
    this.size.set(floor.width, 0, floor.height);
    this.aimSun();
    this.fit();
  }

  clear(): void {
    for (const child of this.level.children) {
      if (child instanceof THREE.Mesh) child.geometry.dispose();
      if (child instanceof THREE.InstancedMesh) child.dispose();
    }
    this.level.clear();
    this.redrawSoon();
  }

  zoom(steps: number): void {
    this.controls.dollyIn(ZOOM_STEP ** -steps);
  }

  fit(): void {
    const span = Math.max(this.size.z * 1.1, (this.size.x * 1.2) / this.camera.aspect);
    const distance = span / 2 / Math.tan(THREE.MathUtils.degToRad(FIELD_OF_VIEW / 2));
    // The near side looks larger, so aim a little towards it.
    this.controls.target.set(this.size.x * 0.51, 0, this.size.z * 0.55);
    this.controls.maxDistance = 3 * distance;
    this.camera.position.copy(this.controls.target).addScaledVector(VIEWPOINT, distance);
    Object.assign(this.camera, { near: 1, far: 5 * distance }).updateProjectionMatrix();
    this.controls.update();
  }

  private aimSun(): void {
    const reach = this.size.length() / 2;
    this.sun.target.position.copy(this.size).divideScalar(2);
    this.sun.position.copy(this.sun.target.position).addScaledVector(SUNLIGHT, reach);
    const bounds = {
      left: -reach,
      right: reach,
      top: reach,
      bottom: -reach,
      near: 0,
      far: 2 * reach,
    };
    Object.assign(this.sun.shadow.camera, bounds).updateProjectionMatrix();
  }

  private handleKey(key: string): boolean {
    if (key === "ArrowLeft" || key === "ArrowRight")
      this.controls.rotateLeft(key === "ArrowLeft" ? TURN : -TURN);
    else if (key === "ArrowUp" || key === "ArrowDown")
      this.controls.rotateUp(key === "ArrowUp" ? TURN : -TURN);
    else if (key === "+" || key === "=") this.zoom(1);
    else if (key === "-") this.zoom(-1);
    else if (key === "0") this.fit();
    else return false;
    return true;
  }

  private resize(): void {
    const { clientWidth, clientHeight } = this.canvas;
    if (clientWidth === 0 || clientHeight === 0) return;
    this.renderer.setPixelRatio(Math.min(2, devicePixelRatio));
    this.renderer.setSize(clientWidth, clientHeight, false);
    this.camera.aspect = clientWidth / clientHeight;
    this.camera.updateProjectionMatrix();
    this.redrawSoon();
  }

  private redrawSoon(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.renderer.render(this.scene, this.camera));
  }
}
