import { Catalogue } from '../../../ui/catalogue.js';
import en from './en.js';

export type RoomMessages = typeof en;

export const roomMessages = new Catalogue(en, import.meta.glob(['./*.ts', '!./{en,index}.ts']));

export const gateMessages = roomMessages.section('gate');
export type BannerMessages = (typeof en)['banner'];

export const bannerMessages = roomMessages.section('banner');
export const cheerMessages = roomMessages.section('cheers');
export const checkMessages = roomMessages.section('connectionCheck');
export const screenMessages = roomMessages.section('bigScreen');
export const updateMessages = roomMessages.section('update');
