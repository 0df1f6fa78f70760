/* Materials and their textures, each added to the document when it is first asked for. */
#ifndef IO_GLTF_MATERIALS_H
#define IO_GLTF_MATERIALS_H

#include "gltf/document.h"

/* Those that follow the ones of migung_surface. */
enum {
    MIO_MATERIAL_CORRIDOR = MIGUNG_SURFACE_OUTSIDE + 1,
    MIO_MATERIAL_DOOR,
    MIO_MATERIAL_LOCKED_DOOR,
    MIO_MATERIAL_SMALL_LOCK,
    MIO_MATERIAL_ARROW,
    MIO_MATERIAL_EARTH,
    MIO_MATERIAL_ROCK,
    MIO_MATERIAL_ROCK_TOP,
    MIO_MATERIAL_COUNT
};

typedef enum mio_pattern {
    MIO_PATTERN_FLAGSTONES,
    MIO_PATTERN_BRICKS,
    MIO_PATTERN_PLANKS,
    MIO_PATTERN_GRAIN,
    MIO_PATTERN_COUNT,
    MIO_NO_PATTERN = MIO_PATTERN_COUNT
} mio_pattern;

/* Each entry is 1 + an index in the document, or 0, so all zero is a fresh start. */
typedef struct mio_materials {
    int32_t materials[MIO_MATERIAL_COUNT];
    int32_t terrains[UINT8_MAX + 1];
    int32_t textures[MIO_PATTERN_COUNT];
    int32_t sampler;
} mio_materials;

/* The index in the document of a surface's material, or of one of those above. */
int32_t mio_gltf_material(mio_gltf *gltf, mio_materials *added, int32_t material);

/* Likewise for a kind of terrain. */
int32_t mio_gltf_terrain_material(mio_gltf *gltf, mio_materials *added,
                                  const migung_dungeon *dungeon, int32_t kind);

#endif
