// Colours are premultiplied by their opacity throughout.

uniform sampler2D tierce_page;
uniform float tierce_pixel;
uniform vec2 tierce_texel;

flat in vec4 tierce_tint;
flat in vec4 tierce_box;
#if defined(SHAPES)
flat in vec2 tierce_style;
#endif
in vec2 tierce_place;
out vec4 tierce_color;

// Never leaves the sprite's region, so no neighbour bleeds in.
vec4 tierce_sample(vec2 place) {
    return textureLod(tierce_page, clamp(place, tierce_box.xy, tierce_box.zw), 0.0) * tierce_tint;
}

#if defined(SHAPES)
vec4 tierce_shape() {
    float radius = tierce_box.z, stroke = tierce_box.w, glow = tierce_style.y;
    vec2 beyond = abs(tierce_place) - tierce_box.xy + radius;
    float inside = max(beyond.x, beyond.y);
    float edge = (radius > 0.0 ? length(max(beyond, 0.0)) + min(inside, 0.0) : inside) - radius;
    float gap = stroke > 0.0 ? abs(edge) - stroke : edge;
    // What is thinner than a pixel can cover only part of one.
    float thickness = 2.0 * (stroke > 0.0 ? stroke : min(tierce_box.x, tierce_box.y));
    float cover = clamp(min(0.5 * tierce_pixel - gap, thickness) / tierce_pixel, 0.0, 1.0);
    float halo = glow > 0.0 ? clamp(1.0 - gap / glow, 0.0, 1.0) : 0.0;
    halo *= 0.55 * halo * halo * (1.0 - cover);
    return vec4(tierce_tint.rgb * (cover + halo), tierce_tint.a * cover);
}
#endif

#if defined(EFFECT)
vec4 texel(vec2 uv) {
    return tierce_sample(mix(tierce_box.xy - 0.5 * tierce_texel, tierce_box.zw + 0.5 * tierce_texel, uv));
}

vec4 effect(vec4 color, vec2 uv);
#endif

void main() {
#if defined(SPRITES)
    tierce_color = tierce_sample(tierce_place);
#endif
#if defined(SHAPES)
    if (tierce_style.x == 1.0) tierce_color = tierce_shape();
    if (tierce_style.x == 2.0) tierce_color = tierce_tint * tierce_place.x;
#endif
#if defined(EFFECT)
    vec2 uv = (tierce_place - tierce_box.xy + 0.5 * tierce_texel) / (tierce_box.zw - tierce_box.xy + tierce_texel);
    if (tierce_style.x == 1.0) uv = 0.5 + 0.5 * tierce_place / tierce_box.xy;
    if (tierce_style.x == 2.0) uv = vec2(0.5);
    tierce_color = effect(tierce_color, uv);
#endif
}
