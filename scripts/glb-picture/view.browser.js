// Lights the level, draws it once, and posts the picture back.
import * as THREE from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";

const query = new URLSearchParams(location.search);
const point = (name) => new THREE.Vector3(...query.get(name).split(",").map(Number));

const scene = new THREE.Scene();
scene.background = new THREE.Color(0x11141d);
scene.add((await new GLTFLoader().loadAsync("/level.glb")).scene);
scene.add(new THREE.HemisphereLight(0xffffff, 0x606070, 1.3));
const sun = new THREE.DirectionalLight(0xfff2dd, 2);
sun.position.set(-1, 3, 2);
scene.add(sun);

const renderer = new THREE.WebGLRenderer({ antialias: true, preserveDrawingBuffer: true });
renderer.setSize(1000, 600);
const camera = new THREE.PerspectiveCamera(40, 1000 / 600, 0.5, 1000);
camera.position.copy(point("from"));
camera.lookAt(point("to"));
renderer.render(scene, camera);
renderer.domElement.toBlob((body) => fetch("/", { method: "POST", body }));
