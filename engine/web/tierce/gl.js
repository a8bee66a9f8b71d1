// The functions of `engine/src/platform/gl/functions.rs`, on top of WebGL2.
//
// OpenGL names its objects by numbers, and takes addresses in the program's memory. WebGL has objects,
// arrays and strings instead, so this file translates between the two. All that crosses is numbers.

import { bytesAt, floatsAt, readTerminatedText, readText, readWord, wordsAt, writeText, writeWord } from "./memory.js";
import { Numbered } from "./numbered.js";

/** @typedef {(...numbers: number[]) => number | void} GlFunction */

/** @type {WebGL2RenderingContext} */
let gl;

/** @param {WebGL2RenderingContext} context */
export function useContext(context) {
  gl = context;
}

/** @type {Numbered<WebGLBuffer>} */
const buffers = new Numbered();
/** @type {Numbered<WebGLFramebuffer>} */
const framebuffers = new Numbered();
/** @type {Numbered<WebGLUniformLocation>} */
const locations = new Numbered();
/** @type {Numbered<WebGLProgram>} */
const programs = new Numbered();
/** @type {Numbered<WebGLShader>} */
const shaders = new Numbered();
/** @type {Numbered<WebGLTexture>} */
const textures = new Numbered();
/** @type {Numbered<WebGLVertexArrayObject>} */
const vertexArrays = new Numbered();

/**
 * The numbers of each program's locations, which go when it does.
 * @type {Map<number, number[]>}
 */
const locationsOfProgram = new Map();

/** @type {(count: number, address: number, create: () => number) => void} */
function generate(count, address, create) {
  const numbers = Array.from({ length: count }, create);
  wordsAt(address, count).set(numbers);
}

/**
 * WebGL wants pixels in an array of their channels' type. The renderer has bytes and words.
 * @type {(address: number, pixels: number, format: number, type: number) => ArrayBufferView}
 */
function pixelsAt(address, pixels, format, type) {
  const channels = format === gl.RED_INTEGER ? 1 : 4;
  const viewAt = type === gl.UNSIGNED_INT ? wordsAt : bytesAt;
  return viewAt(address, pixels * channels);
}

// State and drawing.

/** @type {GlFunction} */
export const BlendFuncSeparate = (sourceColor, targetColor, sourceAlpha, targetAlpha) =>
  gl.blendFuncSeparate(sourceColor, targetColor, sourceAlpha, targetAlpha);
/** @type {GlFunction} */
export const Clear = (mask) => gl.clear(mask);
/** @type {GlFunction} */
export const ClearColor = (red, green, blue, alpha) => gl.clearColor(red, green, blue, alpha);
/** @type {GlFunction} */
export const DrawElementsInstanced = (mode, count, type, offset, instances) =>
  gl.drawElementsInstanced(mode, count, type, offset, instances);
/** @type {GlFunction} */
export const Enable = (capability) => gl.enable(capability);
/** @type {GlFunction} */
export const GetError = () => gl.getError();
/** @type {GlFunction} */
export const ReadPixels = (x, y, width, height, format, type, address) =>
  gl.readPixels(x, y, width, height, format, type, pixelsAt(address, width * height, format, type));
/** @type {GlFunction} */
export const Scissor = (x, y, width, height) => gl.scissor(x, y, width, height);
/** @type {GlFunction} */
export const Viewport = (x, y, width, height) => gl.viewport(x, y, width, height);

// Buffers.

/** @type {GlFunction} */
export const BindBuffer = (target, buffer) => gl.bindBuffer(target, buffers.get(buffer));
/** @type {GlFunction} */
export const BindVertexArray = (array) => gl.bindVertexArray(vertexArrays.get(array));
/** @type {GlFunction} */
export const BufferData = (target, size, address, usage) => gl.bufferData(target, bytesAt(address, size), usage);
/** @type {GlFunction} */
export const GenBuffers = (count, address) => generate(count, address, () => buffers.add(gl.createBuffer()));
/** @type {GlFunction} */
export const GenVertexArrays = (count, address) =>
  generate(count, address, () => vertexArrays.add(gl.createVertexArray()));

// Textures and framebuffers.

/** @type {GlFunction} */
export const ActiveTexture = (unit) => gl.activeTexture(unit);
/** @type {GlFunction} */
export const BindFramebuffer = (target, framebuffer) => gl.bindFramebuffer(target, framebuffers.get(framebuffer));
/** @type {GlFunction} */
export const BindTexture = (target, texture) => gl.bindTexture(target, textures.get(texture));

/** @type {GlFunction} */
export function DeleteFramebuffers(count, address) {
  for (const framebuffer of wordsAt(address, count)) {
    gl.deleteFramebuffer(framebuffers.take(framebuffer));
  }
}

/** @type {GlFunction} */
export function DeleteTextures(count, address) {
  for (const texture of wordsAt(address, count)) {
    gl.deleteTexture(textures.take(texture));
  }
}

/** @type {GlFunction} */
export const FramebufferTexture2D = (target, attachment, textureTarget, texture, level) =>
  gl.framebufferTexture2D(target, attachment, textureTarget, textures.get(texture), level);
/** @type {GlFunction} */
export const GenFramebuffers = (count, address) =>
  generate(count, address, () => framebuffers.add(gl.createFramebuffer()));
/** @type {GlFunction} */
export const GenTextures = (count, address) => generate(count, address, () => textures.add(gl.createTexture()));
/** @type {GlFunction} */
export const GenerateMipmap = (target) => gl.generateMipmap(target);

/** @type {GlFunction} */
export function TexImage2D(target, level, storedAs, width, height, border, format, type, address) {
  const pixels = address === 0 ? null : pixelsAt(address, width * height, format, type);
  gl.texImage2D(target, level, storedAs, width, height, border, format, type, pixels);
}

/** @type {GlFunction} */
export const TexParameteri = (target, name, value) => gl.texParameteri(target, name, value);

/** @type {GlFunction} */
export function TexSubImage2D(target, level, x, y, width, height, format, type, address) {
  const pixels = pixelsAt(address, width * height, format, type);
  gl.texSubImage2D(target, level, x, y, width, height, format, type, pixels);
}

// Shaders and programs.

/** @type {GlFunction} */
export const AttachShader = (program, shader) => gl.attachShader(programs.expect(program), shaders.expect(shader));
/** @type {GlFunction} */
export const CompileShader = (shader) => gl.compileShader(shaders.expect(shader));

/** @type {GlFunction} */
export function CreateProgram() {
  const program = programs.add(gl.createProgram());
  locationsOfProgram.set(program, []);
  return program;
}

/** @type {GlFunction} */
export const CreateShader = (kind) => shaders.add(gl.createShader(kind));

/** @type {GlFunction} */
export function DeleteProgram(program) {
  gl.deleteProgram(programs.take(program));
  for (const location of locationsOfProgram.get(program) ?? []) {
    locations.take(location);
  }
  locationsOfProgram.delete(program);
}

/** @type {GlFunction} */
export const DeleteShader = (shader) => gl.deleteShader(shaders.take(shader));

/** @type {GlFunction} */
export function GetActiveUniform(program, index, capacity, lengthAddress, sizeAddress, typeAddress, nameAddress) {
  const uniform = gl.getActiveUniform(programs.expect(program), index);
  if (uniform !== null) {
    writeText(uniform.name, capacity, lengthAddress, nameAddress);
    writeWord(sizeAddress, uniform.size);
    writeWord(typeAddress, uniform.type);
  }
}

/** @type {GlFunction} */
export const GetProgramInfoLog = (program, capacity, lengthAddress, address) =>
  writeText(gl.getProgramInfoLog(programs.expect(program)) ?? "", capacity, lengthAddress, address);
/** @type {GlFunction} */
export const GetProgramiv = (program, name, address) =>
  writeWord(address, Number(gl.getProgramParameter(programs.expect(program), name)));
/** @type {GlFunction} */
export const GetShaderInfoLog = (shader, capacity, lengthAddress, address) =>
  writeText(gl.getShaderInfoLog(shaders.expect(shader)) ?? "", capacity, lengthAddress, address);
/** @type {GlFunction} */
export const GetShaderiv = (shader, name, address) =>
  writeWord(address, Number(gl.getShaderParameter(shaders.expect(shader), name)));

/** @type {GlFunction} */
export function GetUniformLocation(program, nameAddress) {
  const name = readTerminatedText(nameAddress);
  const location = locations.add(gl.getUniformLocation(programs.expect(program), name));
  locationsOfProgram.get(program)?.push(location);
  return location;
}

/** @type {GlFunction} */
export const LinkProgram = (program) => gl.linkProgram(programs.expect(program));

/** @type {GlFunction} */
export function ShaderSource(shader, count, addresses, lengths) {
  let source = "";
  for (let offset = 0; offset < count * Uint32Array.BYTES_PER_ELEMENT; offset += Uint32Array.BYTES_PER_ELEMENT) {
    source += readText(readWord(addresses + offset), readWord(lengths + offset));
  }
  gl.shaderSource(shaders.expect(shader), source);
}

/** @type {GlFunction} */
export const UseProgram = (program) => gl.useProgram(programs.get(program));

// Uniforms. A location that has no object is ignored, as OpenGL ignores -1.

/** @type {GlFunction} */
export const Uniform1f = (location, x) => gl.uniform1f(locations.get(location), x);
/** @type {GlFunction} */
export const Uniform1i = (location, x) => gl.uniform1i(locations.get(location), x);
/** @type {GlFunction} */
export const Uniform1ui = (location, x) => gl.uniform1ui(locations.get(location), x);
/** @type {GlFunction} */
export const Uniform2f = (location, x, y) => gl.uniform2f(locations.get(location), x, y);
/** @type {GlFunction} */
export const Uniform2i = (location, x, y) => gl.uniform2i(locations.get(location), x, y);
/** @type {GlFunction} */
export const Uniform4f = (location, x, y, z, w) => gl.uniform4f(locations.get(location), x, y, z, w);
/** @type {GlFunction} */
export const UniformMatrix3x2fv = (location, count, transpose, address) =>
  gl.uniformMatrix3x2fv(locations.get(location), Boolean(transpose), floatsAt(address, count * 3 * 2));
