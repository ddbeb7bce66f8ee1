// npm run -s predict -- SCENARIO.json
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { decodeText } from '../src/main/formats/text';
import { predict } from './oracle/predict';

const file = resolve(process.env.INIT_CWD ?? '.', process.argv[2]);
console.log(JSON.stringify(predict(JSON.parse(decodeText(readFileSync(file))))));
