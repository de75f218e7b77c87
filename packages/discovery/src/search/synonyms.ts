import { termsOf } from './terms.ts';

/** Words that people and tools use for the same thing, in any field. The first of each line names it. */
const GROUPS = `create add new make insert post 생성 추가
  get read fetch retrieve show view see load dump display 조회 읽기
  list enumerate 목록
  search find lookup look query locate 검색 찾기
  update edit modify change patch replace 수정 변경
  delete remove drop erase destroy 삭제 제거
  write save store 저장
  run execute exec invoke 실행
  send post publish 전송
  navigate open visit go
  stop cancel abort terminate kill
  directory folder dir 폴더
  repository repo
  issue bug ticket
  user account member person people 사용자
  relation relationship link
  image picture photo 이미지
  database db
  configuration config settings`;

const meanings = new Map<string, string[]>();
for (const line of GROUPS.split('\n')) {
  const words = line.trim().split(' ');
  // Of a Korean word, only the pair: its first letter alone starts many others.
  for (const term of words.flatMap((word) => termsOf(word).slice(-1)))
    meanings.set(term, [...(meanings.get(term) ?? []), `~${words[0]}`]);
}

/** Each term, and a term for each of its meanings. So the same word matches twice, and a synonym once. */
export const withMeanings = (term: string): string[] => [term, ...(meanings.get(term) ?? [])];
