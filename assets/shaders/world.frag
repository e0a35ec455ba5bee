#version 330 core

// From the vertex shader, each times the weight.
in vec3 worldPosition, worldNormal, surfaceColor;
in float weight;
out vec4 pixel;

vec3 lit(vec3 surface, vec3 p, vec3 n);
uniform int shading;
const int Phong = 3;
uniform float time;

void main() {
  vec3 color = surfaceColor / weight;
  vec3 n = normalize(worldNormal);
  if (shading == Phong)
    color = lit(color, worldPosition / weight, n);
  pixel = vec4(color, 1);
}
