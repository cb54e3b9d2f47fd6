interface Policy {
  allowsFeature(feature: string): boolean;
}

/**
 * Whether the page that frames this one lets it use a feature. Only Chromium tells, and only Chromium
 * writes an error to the console at each attempt that is not allowed.
 */
export function isAllowed(
  feature: 'screen-wake-lock' | 'accelerometer' | 'clipboard-write',
): boolean {
  const { permissionsPolicy, featurePolicy } = document as {
    permissionsPolicy?: Policy;
    featurePolicy?: Policy;
  };
  return (permissionsPolicy ?? featurePolicy)?.allowsFeature(feature) ?? true;
}
