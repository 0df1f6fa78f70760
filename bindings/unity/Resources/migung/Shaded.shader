// For a surface that has been given no material. It uses no light, so that any render pipeline
// can draw it, and tells floors from walls by the way they face.
Shader "migung/Shaded"
{
    SubShader
    {
        Tags { "RenderType" = "Opaque" }

        Pass
        {
            CGPROGRAM
            #pragma vertex Shade
            #pragma fragment Fill
            #include "UnityCG.cginc"

            struct Corner
            {
                float4 position : SV_POSITION;
                float grey : TEXCOORD0;
            };

            Corner Shade(float4 position : POSITION, float3 normal : NORMAL)
            {
                Corner corner;
                corner.position = UnityObjectToClipPos(position.xyz);
                corner.grey = 0.35 + dot(normal, float3(0.12, 0.3, 0.06));
                return corner;
            }

            float4 Fill(Corner corner) : SV_Target
            {
                return float4(corner.grey, corner.grey, corner.grey, 1);
            }
            ENDCG
        }
    }
}
