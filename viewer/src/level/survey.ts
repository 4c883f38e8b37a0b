/** Unpacks the records in a survey's answer. */

import type { SurveyResult } from "hitpoint-client";
import { Quaternion, Vector3 } from "three";

export type Dimensions = 2 | 3;

export interface Pose {
  position: Vector3;
  rotation: Quaternion;
  scale: number;
}

export interface ContactPoint {
  labels: [number, number];
  point: Vector3;
  normal: Vector3;
}

const Z = new Vector3(0, 0, 1);

/** A survey may hold tens of thousands, so `take` is lent one object that is written over. */
export function eachPose(survey: SurveyResult, dimensions: Dimensions, take: (label: number, pose: Pose) => void) {
  const records = new Records(survey.poses, dimensions);
  const pose = { position: new Vector3(), rotation: new Quaternion(), scale: 1 };
  while (records.remain) {
    const label = records.integer();
    records.vector(pose.position);
    if (dimensions === 2) pose.rotation.setFromAxisAngle(Z, records.real());
    else pose.rotation.set(records.real(), records.real(), records.real(), records.real());
    pose.scale = records.real();
    take(label, pose);
  }
}

export function contactsOf(survey: SurveyResult, dimensions: Dimensions): ContactPoint[] {
  const records = new Records(survey.contacts, dimensions);
  const contacts: ContactPoint[] = [];
  while (records.remain) {
    records.skip(5); // The type and channels, two actors and two colliders.
    contacts.push({
      labels: [records.integer(), records.integer()],
      point: records.vector(),
      normal: records.vector(),
    });
    records.skip(2); // The depth and the fraction.
  }
  return contacts;
}

/** Reads words of eight bytes, in order. */
class Records {
  private readonly bytes: DataView;
  private at = 0;

  constructor(
    base64: string,
    private readonly dimensions: Dimensions,
  ) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
    this.bytes = new DataView(bytes.buffer);
  }

  get remain() {
    return this.at < this.bytes.byteLength;
  }

  /** Gives the place where they start. */
  skip(words: number) {
    this.at += 8 * words;
    return this.at - 8 * words;
  }

  integer() {
    const start = this.skip(1);
    return this.bytes.getUint32(start, true) + this.bytes.getUint32(start + 4, true) * 2 ** 32;
  }

  real() {
    return this.bytes.getFloat64(this.skip(1), true);
  }

  vector(into = new Vector3()) {
    return into.set(this.real(), this.real(), this.dimensions === 3 ? this.real() : 0);
  }
}
