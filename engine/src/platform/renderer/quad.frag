// Colours one pixel of a quad. `quad.vert` says what the inputs hold.
//
// Colours are premultiplied by their opacity throughout. A game's effect is appended to this file,
// so every global name that is not meant for it starts with `tierce_`.

uniform sampler2D tierce_page;
uniform float tierce_pixel;
uniform vec2 tierce_texel;

#if defined(TIERCE_CROWD)
uniform vec4 tierce_tint;
uniform vec4 tierce_box;
#else
flat in vec4 tierce_tint;
flat in vec4 tierce_box;
#endif
#if defined(SHAPES)
flat in vec2 tierce_style;
#endif
TIERCE_LINEAR in vec2 tierce_place;
out vec4 tierce_color;

const float tierce_kind_shape = 1.0;
const float tierce_kind_triangle = 2.0;
const float tierce_kind_rectangle = 3.0;
// A halo's brightness at the shape's edge, as a share of the shape's own.
const float tierce_halo_strength = 0.55;

#if defined(TIERCE_MIPMAPS)
// Which mipmap suits this pixel: 0 is the texture itself, 1 is half its size, and so on.
float tierce_level;

// The two corners of the sprite's region, in the texels of a level of this size.
vec4 tierce_region_in(vec2 size) {
    return (tierce_box + 0.5 * vec4(-tierce_texel, tierce_texel)) * size.xyxy;
}

float tierce_choose_level() {
    vec2 size = vec2(textureSize(tierce_page, 0));
    vec2 texels = tierce_place * size;
    float texels_in_pixel = max(length(dFdx(texels)), length(dFdy(texels)));
    // A level must have a whole texel inside the region, along each axis that has neighbours.
    vec4 region = round(tierce_region_in(size));
    vec2 sides = region.zw - region.xy;
    vec2 coarsest = mix(sides / 2.0, vec2(max(size.x, size.y)), equal(sides, size));
    float last_level = floor(log2(max(min(coarsest.x, coarsest.y), 1.0)));
    return min(log2(max(texels_in_pixel, 1.0)), last_level);
}

// Uses only those texels of the level that lie wholly inside the region.
vec4 tierce_sample_level(vec2 place, float level) {
    const float rounding = 0.01;
    vec2 size = vec2(max(textureSize(tierce_page, 0) >> int(level), 1));
    vec4 region = tierce_region_in(size);
    vec2 first = ceil(region.xy - rounding) + 0.5;
    vec2 last = floor(region.zw + rounding) - 0.5;
    return textureLod(tierce_page, min(max(place * size, first), last) / size, level);
}

vec4 tierce_sample(vec2 place) {
    vec4 finer = tierce_sample_level(place, floor(tierce_level));
    vec4 coarser = tierce_sample_level(place, ceil(tierce_level));
    return mix(finer, coarser, fract(tierce_level)) * tierce_tint;
}
#else
// Never leaves the sprite's region, so no neighbour bleeds in.
vec4 tierce_sample(vec2 place) {
    vec2 inside = clamp(place, tierce_box.xy, tierce_box.zw);
    return textureLod(tierce_page, inside, 0.0) * tierce_tint;
}
#endif

#if defined(SHAPES)
// The distance from this pixel to the edge of a rounded rectangle. It is negative inside.
float tierce_distance(vec2 half_size, float radius) {
    vec2 beyond = abs(tierce_place) - half_size + radius;
    float square = max(beyond.x, beyond.y);
    float rounded = length(max(beyond, 0.0)) + min(square, 0.0);
    return (radius > 0.0 ? rounded : square) - radius;
}

vec4 tierce_shape() {
    vec2 half_size = tierce_box.xy;
    float radius = tierce_box.z;
    float half_stroke = tierce_box.w;
    float glow = tierce_style.y;
    bool is_stroke = half_stroke > 0.0;

    float to_edge = tierce_distance(half_size, radius);
    float to_paint = is_stroke ? abs(to_edge) - half_stroke : to_edge;
    // What is thinner than a pixel can cover only part of one.
    float thickness = 2.0 * (is_stroke ? half_stroke : min(half_size.x, half_size.y));
    float overlap = min(0.5 * tierce_pixel - to_paint, thickness);
    float coverage = clamp(overlap / tierce_pixel, 0.0, 1.0);

    // The halo falls off as a cube. It has no opacity, so it adds light.
    float nearness = glow > 0.0 ? clamp(1.0 - to_paint / glow, 0.0, 1.0) : 0.0;
    float halo = nearness * (tierce_halo_strength * nearness * nearness * (1.0 - coverage));
    return vec4(tierce_tint.rgb * (coverage + halo), tierce_tint.a * coverage);
}

vec4 tierce_rectangle() {
    vec2 half_size = tierce_box.xy;
    vec2 overlap = min(half_size - abs(tierce_place) + 0.5 * tierce_pixel, 2.0 * half_size);
    vec2 shares = clamp(overlap / tierce_pixel, tierce_box.zw, vec2(1.0));
    float coverage = shares.x * shares.y;

    // Blending multiplies what each rectangle lets through. If each lets through the whole one's
    // share to the power of its coverage, those that share a pixel add up to one whole. That share
    // is kept from 0, which would leave no smooth edge, and from 1, which would divide by zero.
    float let_through = clamp(1.0 - tierce_tint.a, 1.0 / 256.0, 0.99);
    float joining = (1.0 - pow(let_through, coverage)) / (1.0 - let_through);
    return tierce_tint * (tierce_style.y > 0.0 ? joining : coverage);
}
#endif

#if defined(EFFECT)
// For effects: the sprite's colour at a place from 0 to 1.
vec4 texel(vec2 uv) {
    vec2 top_left = tierce_box.xy - 0.5 * tierce_texel;
    vec2 bottom_right = tierce_box.zw + 0.5 * tierce_texel;
    return tierce_sample(mix(top_left, bottom_right, uv));
}

// This pixel's place in its sprite or shape, from 0 to 1.
vec2 tierce_uv() {
    bool is_shape = tierce_style.x == tierce_kind_shape || tierce_style.x == tierce_kind_rectangle;
    if (is_shape) return 0.5 + 0.5 * tierce_place / tierce_box.xy;
    if (tierce_style.x == tierce_kind_triangle) return vec2(0.5);
    vec2 size = tierce_box.zw - tierce_box.xy + tierce_texel;
    return (tierce_place - tierce_box.xy + 0.5 * tierce_texel) / size;
}

vec4 effect(vec4 color, vec2 uv);
#endif

void main() {
#if defined(TIERCE_MIPMAPS)
    tierce_level = tierce_choose_level();
#endif
#if defined(SPRITES)
    tierce_color = tierce_sample(tierce_place);
#endif
#if defined(SHAPES)
    if (tierce_style.x == tierce_kind_shape) tierce_color = tierce_shape();
    if (tierce_style.x == tierce_kind_rectangle) tierce_color = tierce_rectangle();
    if (tierce_style.x == tierce_kind_triangle) tierce_color = tierce_tint * tierce_place.x;
#endif
#if defined(EFFECT)
    tierce_color = effect(tierce_color, tierce_uv());
#endif
}
